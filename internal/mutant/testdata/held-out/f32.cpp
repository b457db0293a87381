#include<iostream>
#include<cmath>
using namespace std;
class Queens
{
	int x[20];
	int n;
	public:
	Queens(int size)
	{
		n=size;
	}
	bool place(int k)
	{
		for(int i=1;i<k;i++)
			if(x[i]==x[k] || abs(x[i]-x[k])==k-i)
				return false;
		return true;
	}
	void run()
	{
		int k=1;
		x[1]=0;
		while(k!=0)
		{
			x[k]=x[k]+1;
			if(x[k]>n)
				k=k-1;
			else if(place(k))
			{
				if(k<n)
				{
					k=k+1;
					x[k]=0;
				}
				else
				{
					for(int i=1;i<=n;i++)
						cout<<x[i]<<"\t";
					cout<<endl;
				}
			}
		}
	}
};
int main()
{
	int n;
	cout<<"Number of queens: ";
	cin>>n;
	Queens q(n);
	q.run();
	return 0;
}
